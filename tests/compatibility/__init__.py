"""Tests that replay the files and the traffic of released versions."""
