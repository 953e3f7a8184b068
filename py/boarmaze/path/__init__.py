"""The shortest path. `best_first` is the search to read first; `trace` replays any search."""

from boarmaze.path.solve import Flood, flood_job, is_dearer, path_job, shortest_path

__all__ = ["Flood", "flood_job", "is_dearer", "path_job", "shortest_path"]
