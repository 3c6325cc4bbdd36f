"""Tests of voltexctl and of the scripting packages."""
