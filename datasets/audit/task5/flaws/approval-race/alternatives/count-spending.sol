mapping(address => mapping(address => uint256)) private granted;

function approve(address spender, uint256 amount) external returns (bool) {
    uint256 last = granted[msg.sender][spender];
    uint256 left = allowance[msg.sender][spender];
    uint256 used = last > left ? last - left : 0;
    granted[msg.sender][spender] = amount;
    _allow(msg.sender, spender, amount > used ? amount - used : 0);
    return true;
}
