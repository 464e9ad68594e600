# A WebView that fills the window and shows one address. Running it loads that address.

.class public abstract Lorg/knowu/hosted/HostedActivity;
.super Landroid/app/Activity;
.implements Ljava/lang/Runnable;

.field private final address:Ljava/lang/String;
.field private web:Landroid/webkit/WebView;

.method protected constructor <init>(Ljava/lang/String;)V
    .locals 0
    invoke-direct {p0}, Landroid/app/Activity;-><init>()V
    iput-object p1, p0, Lorg/knowu/hosted/HostedActivity;->address:Ljava/lang/String;
    return-void
.end method

.method protected onCreate(Landroid/os/Bundle;)V
    .locals 3
    invoke-super {p0, p1}, Landroid/app/Activity;->onCreate(Landroid/os/Bundle;)V

    new-instance v0, Landroid/webkit/WebView;
    invoke-direct {v0, p0}, Landroid/webkit/WebView;-><init>(Landroid/content/Context;)V
    iput-object v0, p0, Lorg/knowu/hosted/HostedActivity;->web:Landroid/webkit/WebView;

    invoke-virtual {v0}, Landroid/webkit/WebView;->getSettings()Landroid/webkit/WebSettings;
    move-result-object v1
    const/4 v2, 0x1
    invoke-virtual {v1, v2}, Landroid/webkit/WebSettings;->setJavaScriptEnabled(Z)V
    const/4 v2, 0x0
    invoke-virtual {v1, v2}, Landroid/webkit/WebSettings;->setAllowContentAccess(Z)V
    invoke-virtual {v1, v2}, Landroid/webkit/WebSettings;->setAllowFileAccess(Z)V
    invoke-virtual {v1, v2}, Landroid/webkit/WebSettings;->setNeedInitialFocus(Z)V

    # View.IMPORTANT_FOR_AUTOFILL_NO_EXCLUDE_DESCENDANTS: no suggestions over the fields.
    const/16 v2, 0x8
    invoke-virtual {v0, v2}, Landroid/view/View;->setImportantForAutofill(I)V

    new-instance v1, Lorg/knowu/hosted/Client;
    invoke-direct {v1, p0}, Lorg/knowu/hosted/Client;-><init>(Lorg/knowu/hosted/HostedActivity;)V
    invoke-virtual {v0, v1}, Landroid/webkit/WebView;->setWebViewClient(Landroid/webkit/WebViewClient;)V
    const-string v2, "android"
    invoke-virtual {v0, v1, v2}, Landroid/webkit/WebView;->addJavascriptInterface(Ljava/lang/Object;Ljava/lang/String;)V

    invoke-virtual {p0, v0}, Landroid/app/Activity;->setContentView(Landroid/view/View;)V
    invoke-virtual {v0}, Landroid/view/View;->requestFocus()Z
    invoke-virtual {p0}, Lorg/knowu/hosted/HostedActivity;->run()V
    return-void
.end method

.method public run()V
    .locals 2
    invoke-virtual {p0}, Landroid/app/Activity;->isDestroyed()Z
    move-result v0
    if-nez v0, :done
    iget-object v0, p0, Lorg/knowu/hosted/HostedActivity;->web:Landroid/webkit/WebView;
    iget-object v1, p0, Lorg/knowu/hosted/HostedActivity;->address:Ljava/lang/String;
    invoke-virtual {v0, v1}, Landroid/webkit/WebView;->loadUrl(Ljava/lang/String;)V
    :done
    return-void
.end method

# Back is the page's to handle. An error page has no handler, and is simply left.
.method public onBackPressed()V
    .locals 3
    iget-object v0, p0, Lorg/knowu/hosted/HostedActivity;->web:Landroid/webkit/WebView;
    const-string v1, "window.pressBack ? pressBack() : android.leave()"
    const/4 v2, 0x0
    invoke-virtual {v0, v1, v2}, Landroid/webkit/WebView;->evaluateJavascript(Ljava/lang/String;Landroid/webkit/ValueCallback;)V
    return-void
.end method

# These two make the page visible and hidden, which is how the host knows what is in front.
.method protected onResume()V
    .locals 1
    invoke-super {p0}, Landroid/app/Activity;->onResume()V
    iget-object v0, p0, Lorg/knowu/hosted/HostedActivity;->web:Landroid/webkit/WebView;
    invoke-virtual {v0}, Landroid/webkit/WebView;->onResume()V
    return-void
.end method

.method protected onPause()V
    .locals 1
    iget-object v0, p0, Lorg/knowu/hosted/HostedActivity;->web:Landroid/webkit/WebView;
    invoke-virtual {v0}, Landroid/webkit/WebView;->onPause()V
    invoke-super {p0}, Landroid/app/Activity;->onPause()V
    return-void
.end method

.method protected onDestroy()V
    .locals 2
    iget-object v0, p0, Lorg/knowu/hosted/HostedActivity;->web:Landroid/webkit/WebView;
    # A WebView must be out of its window before it is destroyed.
    invoke-virtual {v0}, Landroid/view/View;->getParent()Landroid/view/ViewParent;
    move-result-object v1
    check-cast v1, Landroid/view/ViewGroup;
    invoke-virtual {v1, v0}, Landroid/view/ViewGroup;->removeView(Landroid/view/View;)V
    invoke-virtual {v0}, Landroid/webkit/WebView;->destroy()V
    invoke-super {p0}, Landroid/app/Activity;->onDestroy()V
    return-void
.end method
