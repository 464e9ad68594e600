from knowu_env.llm.secrets import publishable, without_keys


def test_secrets_inside_lists_are_masked():
    settings = {"servers": [{"api_key": "sk-1"}, "https://u:pw@host/x"], "token": ("a", "b")}
    masked = {"servers": [{"api_key": "[key]"}, "https://host/x"], "token": ["[key]", "[key]"]}
    assert publishable(settings) == masked


def test_a_short_value_in_an_address_is_masked_only_if_it_is_named_like_a_secret():
    address = "https://host/v1?v=1&key=k9&code=s3cr3tc0de"
    masked = without_keys("Error 401 for k9 and s3cr3tc0de", api_base=address)
    assert masked == "Error 401 for [key] and [key]"
