"""The editor's menu, lists and questions. They are ordinary screens, so a pad can work them."""
