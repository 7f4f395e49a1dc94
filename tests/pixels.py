#!/usr/bin/python3
"""Print the colours of some pixels of a picture, for cases: pixels.py FILE X,Y..."""
import sys

from PIL import Image

picture = Image.open(sys.argv[1]).convert("RGB")
places = [tuple(map(int, place.split(","))) for place in sys.argv[2:]]
print(*("%02x%02x%02x" % picture.getpixel(place) for place in places))
