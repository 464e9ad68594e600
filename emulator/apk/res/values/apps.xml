<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="name">KnowU hosted apps</string>
    {% for app in apps %}
    <string name="{{ app.resource }}" formatted="false">{{ app.quoted_label }}</string>
    <color name="{{ app.resource }}">{{ app.color }}</color>
    {% endfor %}
</resources>
