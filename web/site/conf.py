"""Sphinx's settings. `make.py` runs Sphinx on the pages that it has staged."""

import cardrules

project = "cardrules"
release = cardrules.__version__
extensions = ["myst_parser", "sphinx.ext.autodoc", "web.site.extension"]

myst_heading_anchors = 4
myst_enable_extensions = ["html_image"]
smartquotes = False  # it would turn the two hyphens of a flag into a dash
highlight_language = "text"
suppress_warnings = ["misc.highlighting_failure"]

add_module_names = False
autodoc_member_order = "bysource"
python_maximum_signature_line_length = 88
toc_object_entries_show_parents = "hide"

html_theme = "furo"
html_title = f"cardrules {release}"
html_static_path = ["static"]
html_css_files = ["site.css"]
html_js_files = [("examples.js", {"defer": "defer"})]
html_favicon = "static/icon.svg"
html_copy_source = False
html_show_copyright = False
html_theme_options = {
    "light_css_variables": {"color-brand-primary": "#0b6b57", "color-brand-content": "#0b6b57"},
    "dark_css_variables": {"color-brand-primary": "#5fd3b5", "color-brand-content": "#5fd3b5"},
}
for _colours in html_theme_options.values():
    _colours["color-brand-visited"] = _colours["color-brand-content"]
