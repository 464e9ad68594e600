# An alias can't have a task affinity of its own, so each app needs a class.

.class public final L{{ app.activity | replace(".", "/") }};
.super Lorg/knowu/hosted/HostedActivity;

.method public constructor <init>()V
    .locals 1
    const-string v0, "http://127.0.0.1:{{ port }}/?app={{ app.package }}"
    invoke-direct {p0, v0}, Lorg/knowu/hosted/HostedActivity;-><init>(Ljava/lang/String;)V
    return-void
.end method
