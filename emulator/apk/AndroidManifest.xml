<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android"
    package="{{ package }}"
    android:versionCode="1"
    android:versionName="1">

    <uses-sdk android:minSdkVersion="26" android:targetSdkVersion="34" />
    <uses-permission android:name="android.permission.INTERNET" />

    <application
        android:label="@string/name"
        android:allowBackup="false"
        android:networkSecurityConfig="@xml/loopback"
        android:theme="@android:style/Theme.Material.NoActionBar">

        <meta-data android:name="android.webkit.WebView.EnableSafeBrowsing" android:value="false" />
        <meta-data android:name="android.webkit.WebView.MetricsOptOut" android:value="true" />

        <!-- Each handles configuration changes itself, or the dark theme would reload its page. -->
        {% for app in apps %}
        <activity
            android:name="{{ app.activity }}"
            android:label="@string/{{ app.resource }}"
            android:icon="@drawable/{{ app.resource }}"
            android:taskAffinity="{{ package }}.{{ app.resource }}"
            android:launchMode="singleTask"
            android:exported="true"
            android:windowSoftInputMode="adjustResize|stateAlwaysHidden"
            android:configChanges="colorMode|density|fontScale|keyboard|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|touchscreen|uiMode">
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity>
        {% endfor %}
    </application>
</manifest>
