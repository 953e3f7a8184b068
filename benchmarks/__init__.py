"""Timings beside their peers. Run `PYTHONPATH=py python -m benchmarks [part ...]`."""
