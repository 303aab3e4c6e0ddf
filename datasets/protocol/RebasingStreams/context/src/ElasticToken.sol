// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

// A regulated token whose holders own shares of an elastic supply.
contract ElasticToken {
    uint256 public constant LIMIT = 2 ** 120;
    address public immutable issuer = msg.sender;

    uint256 public totalSupply = 1;
    uint256 public totalShares = 1; // the first share is nobody's
    mapping(address => uint256) public sharesOf;
    mapping(address => mapping(address => uint256)) public allowance;
    mapping(address => bool) public blocked;
    mapping(address => bool) public exempt;

    uint256 public smallBps;
    uint256 public largeBps;
    uint256 public largeFrom;

    uint256 public levyRate; // a second, in parts of 1e18
    uint256 private levyBase;
    uint256 private levySince;
    mapping(address => uint256) private levyPaidTo;

    event Transfer(address indexed from, address indexed to, uint256 amount);
    event Approval(address indexed owner, address indexed spender, uint256 amount);

    modifier onlyIssuer() {
        require(msg.sender == issuer, "not the issuer");
        _;
    }

    function balanceOf(address account) public view returns (uint256) {
        return (sharesOf[account] - levyDue(account)) * totalSupply / totalShares;
    }

    function levyDue(address account) public view returns (uint256) {
        if (exempt[account]) return 0;
        uint256 part = levyIndex() - levyPaidTo[account];
        return part < 1e18 ? sharesOf[account] * part / 1e18 : sharesOf[account];
    }

    function feeBps(address from, address to, uint256 amount) public view returns (uint256) {
        if (exempt[from] || exempt[to]) return 0;
        return amount < largeFrom ? smallBps : largeBps;
    }

    function approve(address spender, uint256 amount) external returns (bool) {
        allowance[msg.sender][spender] = amount;
        emit Approval(msg.sender, spender, amount);
        return true;
    }

    function transfer(address to, uint256 amount) external returns (bool) {
        return move(msg.sender, to, amount);
    }

    function transferFrom(address from, address to, uint256 amount) external returns (bool ok) {
        ok = move(from, to, amount);
        if (ok && allowance[from][msg.sender] != type(uint256).max) allowance[from][msg.sender] -= amount;
    }

    // ---- The issuer's powers

    function rebase(uint256 supply) external onlyIssuer {
        require(supply > 0 && supply <= LIMIT, "supply");
        totalSupply = supply;
    }

    function issue(address account, uint256 shares) external onlyIssuer {
        collect(account);
        sharesOf[account] += shares;
        totalShares += shares;
        require(totalShares <= LIMIT, "shares");
    }

    function seize(address account, uint256 shares) external onlyIssuer {
        collect(account);
        burn(account, shares);
    }

    function setBlocked(address account, bool on) external onlyIssuer {
        blocked[account] = on;
    }

    function setExempt(address account, bool on) external onlyIssuer {
        collect(account);
        exempt[account] = on;
    }

    function setFees(uint256 small, uint256 large, uint256 from) external onlyIssuer {
        require(small <= 2000 && large <= 2000, "fee");
        (smallBps, largeBps, largeFrom) = (small, large, from);
    }

    function setLevy(uint256 rate) external onlyIssuer {
        require(rate <= 1e12, "levy");
        (levyBase, levySince, levyRate) = (levyIndex(), block.timestamp, rate);
    }

    // ---- Internals

    function move(address from, address to, uint256 amount) private returns (bool) {
        if (blocked[from] || blocked[to]) return false;
        collect(from);
        collect(to);

        bool closing = amount == balanceOf(from);
        uint256 shares = closing ? sharesOf[from] : divUp(amount * totalShares, totalSupply);
        uint256 fee = divUp(shares * feeBps(from, to, amount), 10_000);
        if (closing) shares -= fee;

        burn(from, fee);
        sharesOf[from] -= shares;
        sharesOf[to] += shares;
        emit Transfer(from, to, amount);
        return true;
    }

    function collect(address account) private {
        burn(account, levyDue(account));
        levyPaidTo[account] = levyIndex();
    }

    function burn(address account, uint256 shares) private {
        sharesOf[account] -= shares;
        totalShares -= shares;
    }

    function levyIndex() private view returns (uint256) {
        return levyBase + levyRate * (block.timestamp - levySince);
    }

    function divUp(uint256 a, uint256 b) private pure returns (uint256) {
        return (a + b - 1) / b;
    }
}
