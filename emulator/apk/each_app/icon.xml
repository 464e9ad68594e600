<?xml version="1.0" encoding="utf-8"?>
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
    <background android:drawable="@color/{{ app.resource }}" />
    <foreground android:drawable="@drawable/{{ app.resource }}_symbol" />
</adaptive-icon>
