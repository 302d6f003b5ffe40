#!/usr/bin/env python
from dungeons_site.cli import main

if __name__ == "__main__":
    main()
