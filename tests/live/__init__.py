"""Tests that record the daemon's output through a real sound server."""
