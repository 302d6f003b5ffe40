"""Maps of the Tiled editor, as XML (.tmx) and as JSON (.tmj)."""
