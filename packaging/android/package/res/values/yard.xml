<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="icon_background">#1f6048</color>
    <color name="bar">#1f4438</color>

    <style name="YardTheme" parent="@android:style/Theme.DeviceDefault.NoActionBar">
        <item name="android:windowBackground">@color/bar</item>
        <item name="android:statusBarColor">@color/bar</item>
        <item name="android:navigationBarColor">@color/bar</item>
    </style>
</resources>
