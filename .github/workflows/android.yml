name: Android emulator

on:
  workflow_dispatch:
  pull_request:
    paths:
      - .github/workflows/android.yml
      - emulator/**
      - knowu_env/devices/**

permissions:
  contents: read

jobs:
  emulator:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: pip install .

      - name: Let the emulator use KVM
        run: |
          sudo chmod a+rw /dev/kvm
          sudo apt-get update
          sudo apt-get install -y libpulse0 libxkbfile1

      - name: Create the AVD
        run: |
          # Or avdmanager follows the runner's XDG_CONFIG_HOME, where the emulator doesn't look.
          export ANDROID_AVD_HOME="$HOME/.android/avd"
          mkdir -p "$ANDROID_AVD_HOME"
          echo "ANDROID_AVD_HOME=$ANDROID_AVD_HOME" >> "$GITHUB_ENV"
          echo "$ANDROID_HOME/platform-tools" >> "$GITHUB_PATH"
          emulator/avd.sh create < <(yes)

      - name: Check an emulator that the env starts
        run: knowu doctor --device avd:knowu

      - name: Check an emulator that is running
        run: |
          serial=$(emulator/avd.sh start)
          echo "SERIAL=$serial" >> "$GITHUB_ENV"
          knowu doctor --device "adb:$serial"

      - name: Order lunch with the oracle
        run: |
          knowu eval --agent oracle --device "adb:$SERIAL" \
            --task order_lunch --persona grandma --out runs/android
          jq --slurp --exit-status 'length > 0 and all(.success)' runs/android/results.jsonl

      - name: Keep the device's log
        if: failure() && env.SERIAL != ''
        run: |
          mkdir -p runs
          timeout 60 adb -s "$SERIAL" logcat -d > runs/logcat.txt

      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: android
          path: runs
          if-no-files-found: ignore
