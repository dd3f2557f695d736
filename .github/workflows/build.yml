name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  QT_VERSION: 6.10.*
  # Earlier versions cannot ask where to save a file on iOS.
  PHONE_QT_VERSION: 6.11.*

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
        include:
          - { os: windows-2022, preset: release }
          - { os: macos-15, preset: macos }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: ilammy/msvc-dev-cmd@v1
        if: runner.os == 'Windows'
      - uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.QT_VERSION }}
          modules: qtmultimedia
      - run: cmake --preset ${{ matrix.preset }}
      - run: cmake --build --preset ${{ matrix.preset }}
      - run: ctest --preset ${{ matrix.preset }} --label-regex unit
      - run: cmake --build --preset ${{ matrix.preset }} --target package
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: build/${{ matrix.preset }}/shunting-yard-*.*
          if-no-files-found: error

  android:
    strategy:
      fail-fast: false
      matrix:
        abi: [arm64_v8a, x86_64]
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
          version: ${{ env.PHONE_QT_VERSION }}
          host: all_os
          target: android
          arch: android_${{ matrix.abi }}
          modules: qtmultimedia
          extra: --autodesktop
      - name: Build the APK, signed with Android's debug key
        run: |
          "$ANDROID_SDK_ROOT/cmdline-tools/latest/bin/sdkmanager" "ndk;$NDK_VERSION" "platforms;android-36"
          export ANDROID_NDK_ROOT="$ANDROID_SDK_ROOT/ndk/$NDK_VERSION"
          export QT_HOST_PATH="$QT_ROOT_DIR/../gcc_64"
          cmake --preset android -DQT_ANDROID_DEPLOYMENT_TYPE=Debug
          cmake --build --preset android
          cp "$(find build/android -name shunting-yard.apk -print -quit)" "shunting-yard-${{ matrix.abi }}.apk"
      - uses: actions/upload-artifact@v4
        with:
          name: android-${{ matrix.abi }}
          path: shunting-yard-*.apk
          if-no-files-found: error

  android-emulator:
    needs: android
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: android-x86_64
      - run: sudo chmod a+rw /dev/kvm
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 35
          arch: x86_64
          script: scripts/start-on-phone android shunting-yard-x86_64.apk
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: android-screenshot
          path: phone.png

  ios:
    strategy:
      fail-fast: false
      matrix:
        # The App Store takes only builds of Xcode 26, which is the default on macos-26.
        # Qt's libraries for the simulator are for Intel processors.
        include:
          - { sdk: iphoneos, os: macos-26, arch: arm64 }
          - { sdk: iphonesimulator, os: macos-15-intel, arch: x86_64 }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: jurplel/install-qt-action@v4
        with:
          version: ${{ env.PHONE_QT_VERSION }}
          target: ios
          arch: ios
          modules: qtmultimedia
          extra: --autodesktop
      - name: Build the app, unsigned
        run: |
          export QT_HOST_PATH="$QT_ROOT_DIR/../macos"
          cmake --preset ios -DCMAKE_OSX_SYSROOT=${{ matrix.sdk }} -DCMAKE_OSX_ARCHITECTURES=${{ matrix.arch }}
          cmake --build --preset ios -- CODE_SIGNING_ALLOWED=NO
      - name: Start it in the simulator
        if: matrix.sdk == 'iphonesimulator'
        run: scripts/start-on-phone ios "$(find build/ios/bin -name shunting-yard.app -print -quit)"
      - uses: actions/upload-artifact@v4
        if: always() && matrix.sdk == 'iphonesimulator'
        with:
          name: ios-screenshot
          path: phone.png
