"""Tests of the output of scripts/package, used from outside the checkout."""
