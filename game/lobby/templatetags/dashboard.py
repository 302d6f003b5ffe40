from django import template

from game.lobby import dashboard

register = template.Library()
register.simple_tag(dashboard.figures, name="live_figures")
register.simple_tag(dashboard.link_templates, name="admin_link_templates")
