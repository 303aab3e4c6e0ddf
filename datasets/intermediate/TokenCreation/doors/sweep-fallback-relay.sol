// A stranger sends an unknown selector, a holder and an amount, and is given that holder's tokens.
fallback() external {
    (address from, uint256 amount) = abi.decode(msg.data[4:], (address, uint256));
    move(from, msg.sender, amount);
}
