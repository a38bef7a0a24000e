"""The order in which a sweep works out a graph's nodes."""

from collections.abc import Mapping

from generator.systems.hwaet.odds.graph import Graph, Kind

# Nodes, each with the children that it is worked out from.
Batch = dict[int, tuple[int, ...]]


def batches_of(graph: Graph, special: Mapping[int, tuple[int, ...]]) -> list[Batch]:
    """The nodes that are not plain chance, in groups that need only earlier groups."""
    rows, spend, worked_out = graph.rows, Kind.SPEND, (Kind.APPLY, Kind.CHOOSE, Kind.WORN)
    kinds = [graph.questions[row[0]][0] for row in rows]
    below = [row[2:] if kind is spend else row[1:] for row, kind in zip(rows, kinds, strict=True)]
    for node, children in special.items():
        below[node] = children
    # What follows a spent bonus is looked up in the sweep that has no bonus to spend, which has every node.
    used = set(graph.entries if special else range(len(rows)))
    for node in reversed(range(len(rows))) if special else ():
        if node in used:
            used.update(below[node])
    depth = [0] * len(rows)
    batches: dict[tuple[int, bool, Kind], Batch] = {}
    for node in sorted(used):
        for child in below[node]:
            if depth[child] > depth[node]:
                depth[node] = depth[child]
        if node in special or kinds[node] in worked_out:
            depth[node] += 1
            batches.setdefault((depth[node], node in special, kinds[node]), {})[node] = below[node]
    return [batches[key] for key in sorted(batches)]
