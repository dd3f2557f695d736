<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp"
    android:viewportWidth="108" android:viewportHeight="108">
    <path android:fillColor="#000000" android:fillType="evenOdd" android:pathData="M39.8 34a3.2 3.2 0 1 0 6.4 0a3.2 3.2 0 1 0 -6.4 0zM47 30.5a4 4 0 1 0 8 0a4 4 0 1 0 -8 0z"/>
    <path android:fillColor="#000000" android:fillType="evenOdd" android:pathData="M36.5 39.5h9l-1.7 3v8h-5.6v-8zM49.5 50.5v-2a3.2 3.2 0 0 1 6.4 0v2z"/>
    <path android:fillColor="#000000" android:fillType="evenOdd" android:pathData="M38 50h21v-9h-2v-3.5h21v3.5h-2v23h-38a7 7 0 0 1 0 -14zM63 44h9v8h-9z"/>
    <path android:fillColor="#000000" android:fillType="evenOdd" android:pathData="M29.5 63h49v4.5h-49z"/>
    <path android:fillColor="#000000" android:fillType="evenOdd" android:pathData="M34.4 70a5.6 5.6 0 1 0 11.2 0a5.6 5.6 0 1 0 -11.2 0zM47.4 70a5.6 5.6 0 1 0 11.2 0a5.6 5.6 0 1 0 -11.2 0zM60.8 68.4a7.2 7.2 0 1 0 14.4 0a7.2 7.2 0 1 0 -14.4 0z"/>
    <path android:fillColor="#000000" android:fillType="evenOdd" android:pathData="M33 75.6h42v2.4h-42z"/>
</vector>
