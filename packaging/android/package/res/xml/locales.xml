<?xml version="1.0" encoding="utf-8"?>
<locale-config xmlns:android="http://schemas.android.com/apk/res/android">
    <locale android:name="en"/>
    <locale android:name="ar"/>
    <locale android:name="de"/>
    <locale android:name="es"/>
    <locale android:name="fr"/>
    <locale android:name="ja"/>
    <locale android:name="pl"/>
    <locale android:name="pt-BR"/>
    <locale android:name="ru"/>
    <locale android:name="zh-Hans"/>
</locale-config>
