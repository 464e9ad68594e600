label: Wallet
package: example.wallet.app
kind: wallet
color: "#00796b"
icon: account_balance_wallet
