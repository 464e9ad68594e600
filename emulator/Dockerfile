# KnowU Env with its own Android 14 emulator, for x86-64 Linux hosts with KVM. From the top folder:
#   docker build -f emulator/Dockerfile --build-arg ACCEPT_ANDROID_LICENSES=yes -t knowu-android .
#   docker run --rm --init --device /dev/kvm knowu-android
FROM python:3.12-slim-bookworm
SHELL ["/bin/bash", "-o", "pipefail", "-c"]

RUN apt-get update \
    && apt-get install -y --no-install-recommends \
        curl unzip openjdk-17-jre-headless \
        libasound2 libdrm2 libgbm1 libgl1 libnss3 libpulse0 libx11-xcb1 libxcomposite1 \
        libxcursor1 libxdamage1 libxi6 libxkbfile1 libxtst6 \
    && rm -rf /var/lib/apt/lists/*

ENV ANDROID_HOME=/opt/android
ENV PATH=$ANDROID_HOME/cmdline-tools/latest/bin:$ANDROID_HOME/platform-tools:$PATH
ARG TOOLS=https://dl.google.com/android/repository/commandlinetools-linux-11076708_latest.zip
RUN mkdir -p "$ANDROID_HOME/cmdline-tools" \
    && curl -fsSL -o tools.zip "$TOOLS" \
    && unzip -q tools.zip \
    && mv cmdline-tools "$ANDROID_HOME/cmdline-tools/latest" \
    && rm tools.zip

ARG ACCEPT_ANDROID_LICENSES=no
COPY emulator/avd.sh /usr/local/bin/
RUN if [[ $ACCEPT_ANDROID_LICENSES != yes ]]; then \
        echo "Read the Android SDK's licences, then pass --build-arg ACCEPT_ANDROID_LICENSES=yes." >&2; \
        exit 1; \
    fi \
    && sdkmanager --licenses < <(yes) >/dev/null \
    && avd.sh create knowu

WORKDIR /opt/knowu-env
COPY setup.cfg pyproject.toml README.md LICENSE ./
COPY activity_logs activity_logs
COPY apps apps
COPY profiles profiles
COPY knowu_env knowu_env
RUN pip install --no-cache-dir .

WORKDIR /data
ENTRYPOINT ["knowu"]
CMD ["doctor", "--device", "avd:knowu"]
