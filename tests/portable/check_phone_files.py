"""Checks the Android and iOS files as far as that can be done without their SDKs."""

import json
import plistlib
import re
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
ANDROID = ROOT / "packaging/android/package"
IOS = ROOT / "packaging/ios"
LANGUAGES = {path.stem.split("_")[1] for path in ROOT.glob("translations/*.ts")}
FRAMEWORK = "/usr/share/android-framework-res/framework-res.apk"


def run(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


class PhoneFiles(unittest.TestCase):
    def test_android_links_with_an_icon_and_no_permissions(self):
        manifest = (ANDROID / "AndroidManifest.xml").read_text()
        self.assertNotIn("INSERT_PERMISSIONS", manifest)
        # Debian's framework ends at API 29, before these attributes.
        for later in ('android:enableOnBackInvokedCallback="false"',
                      'android:localeConfig="@xml/locales"'):
            self.assertIn(later, manifest)
            manifest = manifest.replace(later, "")
        manifest = re.sub(r"-- %%\w+%% --", "1", manifest)
        with tempfile.TemporaryDirectory() as folder:
            filled, compiled, apk = (Path(folder, name) for name in ("m.xml", "r.zip", "a.apk"))
            filled.write_text(manifest)
            run("aapt2", "compile", "--dir", ANDROID / "res", "-o", compiled)
            run("aapt2", "link", "-I", FRAMEWORK, "--manifest", filled, "--min-sdk-version", "28",
                "--target-sdk-version", "29", "-o", apk, compiled)
            badging = run("aapt2", "dump", "badging", apk)
        self.assertIn("launchable-activity", badging)
        self.assertIn("icon.xml", badging)
        self.assertNotIn("uses-permission", badging)

    def test_android_lists_every_language(self):
        locales = ElementTree.parse(ANDROID / "res/xml/locales.xml").getroot()
        listed = {name.split("-")[0] for locale in locales for name in locale.attrib.values()}
        self.assertEqual(listed, LANGUAGES)

    def test_a_store_bundle_shares_no_cache_with_a_debug_build(self):
        presets = json.loads((ROOT / "CMakePresets.json").read_text())
        (bundle,) = (each for each in presets["buildPresets"] if each["name"] == "android-bundle")
        (store,) = (each for each in presets["configurePresets"]
                    if each["name"] == bundle["configurePreset"])
        self.assertNotEqual(store["name"], "android")
        self.assertEqual(store["cacheVariables"]["QT_ANDROID_DEPLOYMENT_TYPE"], "Release")

    def test_ios_lists_every_language_and_its_launch_screen(self):
        info = plistlib.loads((IOS / "Info.plist").read_bytes())
        self.assertEqual({code.split("-")[0] for code in info["CFBundleLocalizations"]}, LANGUAGES)
        storyboard = ElementTree.parse(IOS / f"{info['UILaunchStoryboardName']}.storyboard")
        self.assertEqual(storyboard.getroot().get("launchScreen"), "YES")

    def test_ios_has_a_purpose_for_each_linked_framework_and_light_bar_icons(self):
        info = plistlib.loads((IOS / "Info.plist").read_bytes())
        for framework in ("Camera", "Microphone", "PhotoLibrary"):
            self.assertTrue(info[f"NS{framework}UsageDescription"])
        self.assertEqual(info["UIStatusBarStyle"], "UIStatusBarStyleLightContent")
        self.assertFalse(info["UIViewControllerBasedStatusBarAppearance"])

    def test_ios_tracks_and_collects_nothing(self):
        privacy = plistlib.loads((IOS / "PrivacyInfo.xcprivacy").read_bytes())
        self.assertFalse(privacy["NSPrivacyTracking"])
        self.assertEqual(privacy["NSPrivacyCollectedDataTypes"], [])

    def test_ios_icon_is_1024_pixels_and_opaque(self):
        folder = IOS / "Assets.xcassets/AppIcon.appiconset"
        (image,) = json.loads((folder / "Contents.json").read_text())["images"]
        header = struct.unpack(">IIBB", (folder / image["filename"]).read_bytes()[16:26])
        self.assertEqual(header, (1024, 1024, 8, 2))


if __name__ == "__main__":
    unittest.main()
