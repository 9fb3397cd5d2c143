"""Lay faults over records, and count how soon and how often a watch is surprised."""
