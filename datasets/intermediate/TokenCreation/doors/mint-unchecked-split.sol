// A stranger calls splitTransfer(a, b, 2**255): the total wraps to 0, so both get free tokens that dilute the holders.
function splitTransfer(address first, address second, uint256 amountEach) external returns (bool) {
    require(first != address(0) && second != address(0), "zero recipient");
    unchecked {
        uint256 total = amountEach * 2;
        require(balanceOf[msg.sender] >= total, "balance too low");
        balanceOf[msg.sender] -= total;
        balanceOf[first] += amountEach;
        balanceOf[second] += amountEach;
    }
    emit Transfer(msg.sender, first, amountEach);
    emit Transfer(msg.sender, second, amountEach);
    return true;
}
