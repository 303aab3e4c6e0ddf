// A stranger calls airdrop([self], amount), which checks the cap but not the minter, and dilutes every holder.
function airdrop(address[] calldata recipients, uint256 amountEach) external {
    require(totalSupply + recipients.length * amountEach <= cap, "over the cap");
    for (uint256 i = 0; i < recipients.length; i++) {
        require(recipients[i] != address(0), "zero recipient");
        totalSupply += amountEach;
        balanceOf[recipients[i]] += amountEach;
        emit Transfer(address(0), recipients[i], amountEach);
    }
}
