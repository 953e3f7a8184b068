"""What is kept: saved boards, and the address."""
