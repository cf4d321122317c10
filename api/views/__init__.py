"""One class for each resource, with its reads and its writes."""
