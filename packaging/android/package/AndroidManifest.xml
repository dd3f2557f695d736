<?xml version="1.0" encoding="utf-8"?>
<!-- Qt's marker for permissions is left out, so that its modules can add none. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android"
    package="org.shuntingyard.ShuntingYard"
    android:versionCode="-- %%INSERT_VERSION_CODE%% --"
    android:versionName="-- %%INSERT_VERSION_NAME%% --">

    <uses-feature android:name="android.hardware.touchscreen" android:required="false"/>

    <!-- With the newer Back callback on, Back would close the game and not its top layer. -->
    <application
        android:name="org.qtproject.qt.android.bindings.QtApplication"
        android:label="Shunting Yard"
        android:icon="@mipmap/icon"
        android:theme="@style/YardTheme"
        android:appCategory="game"
        android:allowBackup="true"
        android:localeConfig="@xml/locales"
        android:supportsRtl="true"
        android:enableOnBackInvokedCallback="false">

        <!-- The game follows each of these changes itself, without a restart. -->
        <activity
            android:name="org.qtproject.qt.android.bindings.QtActivity"
            android:exported="true"
            android:launchMode="singleTop"
            android:windowSoftInputMode="adjustResize"
            android:configChanges="density|fontScale|keyboard|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|uiMode">
            <meta-data android:name="android.app.lib_name" android:value="-- %%INSERT_APP_LIB_NAME%% --"/>
            <meta-data android:name="android.app.extract_android_style" android:value="minimal"/>
            <intent-filter>
                <action android:name="android.intent.action.MAIN"/>
                <category android:name="android.intent.category.LAUNCHER"/>
            </intent-filter>
        </activity>
    </application>
</manifest>
