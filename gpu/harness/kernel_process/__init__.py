"""The process that runs the kernel, and the link and the proxy through which the judge reaches it."""
