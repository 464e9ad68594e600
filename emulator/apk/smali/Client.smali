# Loads the page again until the host answers, and is the page's `android` object.

.class public final Lorg/knowu/hosted/Client;
.super Landroid/webkit/WebViewClient;

.field private final activity:Lorg/knowu/hosted/HostedActivity;

.method public constructor <init>(Lorg/knowu/hosted/HostedActivity;)V
    .locals 0
    invoke-direct {p0}, Landroid/webkit/WebViewClient;-><init>()V
    iput-object p1, p0, Lorg/knowu/hosted/Client;->activity:Lorg/knowu/hosted/HostedActivity;
    return-void
.end method

# A failed report is the page's to repeat. Only the page itself and its files are retried here.
.method public onReceivedError(Landroid/webkit/WebView;Landroid/webkit/WebResourceRequest;Landroid/webkit/WebResourceError;)V
    .locals 3
    invoke-interface {p2}, Landroid/webkit/WebResourceRequest;->getMethod()Ljava/lang/String;
    move-result-object v0
    const-string v1, "GET"
    invoke-virtual {v1, v0}, Ljava/lang/String;->equals(Ljava/lang/Object;)Z
    move-result v0
    if-eqz v0, :done
    iget-object v0, p0, Lorg/knowu/hosted/Client;->activity:Lorg/knowu/hosted/HostedActivity;
    invoke-virtual {p1, v0}, Landroid/view/View;->removeCallbacks(Ljava/lang/Runnable;)Z
    const-wide/16 v1, 0x1f4    # 500 ms
    invoke-virtual {p1, v0, v1, v2}, Landroid/view/View;->postDelayed(Ljava/lang/Runnable;J)Z
    :done
    return-void
.end method

# Called on a thread of the WebView's. It touches no view, so it needn't be on the main one.
.method public leave()V
    .locals 2
    .annotation runtime Landroid/webkit/JavascriptInterface;
    .end annotation
    iget-object v0, p0, Lorg/knowu/hosted/Client;->activity:Lorg/knowu/hosted/HostedActivity;
    const/4 v1, 0x1
    invoke-virtual {v0, v1}, Landroid/app/Activity;->moveTaskToBack(Z)Z
    return-void
.end method
