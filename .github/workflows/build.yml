name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  QT_VERSION: 6.10.*

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: debian
          path: build/release/*.deb

  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2022, macos-15]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: ilammy/msvc-dev-cmd@v1
        if: runner.os == 'Windows'
      - uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.QT_VERSION }}
          modules: qtmultimedia
      - run: cmake --preset release
      - run: cmake --build --preset release
      - run: ctest --preset release --label-regex unit

  android:
    runs-on: ubuntu-24.04
    env:
      NDK_VERSION: 27.2.12479018
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.QT_VERSION }}
          host: all_os
          target: android
          arch: android_arm64_v8a
          modules: qtmultimedia
          extra: --autodesktop
      - name: Build the APK
        run: |
          "$ANDROID_SDK_ROOT/cmdline-tools/latest/bin/sdkmanager" "ndk;$NDK_VERSION" "platforms;android-36"
          export ANDROID_NDK_ROOT="$ANDROID_SDK_ROOT/ndk/$NDK_VERSION"
          export QT_HOST_PATH="$QT_ROOT_DIR/../gcc_64"
          cmake --preset android
          cmake --build --preset android
      - uses: actions/upload-artifact@v4
        with:
          name: android
          path: build/android/**/shunting-yard.apk

  ios:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.QT_VERSION }}
          target: ios
          arch: ios
          modules: qtmultimedia
          extra: --autodesktop
      - name: Build the app, unsigned
        run: |
          export QT_HOST_PATH="$QT_ROOT_DIR/../macos"
          cmake --preset ios
          cmake --build --preset ios -- CODE_SIGNING_ALLOWED=NO
