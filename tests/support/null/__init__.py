"""The smallest game there can be, to copy from: walk to the flag."""
