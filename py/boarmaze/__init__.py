"""Shortest paths and the charging boar on grid mazes."""
