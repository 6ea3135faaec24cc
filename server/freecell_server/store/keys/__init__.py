"""Every Redis key and channel, with its lifetime. A key lives for ever unless it says otherwise.

Keys that one script touches share a hash tag, so that the layout runs on Redis Cluster.
"""
