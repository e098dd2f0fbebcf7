"""One store that passes for several nodes. None of this is imported without `--nodes` or `--testing`.

nodes         adding, removing, stopping and starting them
availability  how many replicas a consistency level needs
engine        an `Engine` that refuses a request whose replicas are down
"""
