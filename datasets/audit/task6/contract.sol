// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

interface IToken {
    function balanceOf(address account) external view returns (uint256);
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address from, address to, uint256 amount) external returns (bool);
}

contract HarbourVault {
    IToken public asset;
    address public manager;
    uint256 public totalSupply;
    mapping(address => uint256) public balanceOf;
    mapping(address => mapping(address => uint256)) public allowance;

    event Transfer(address indexed from, address indexed to, uint256 shares);
    event Approval(address indexed holder, address indexed spender, uint256 shares);
    event Appointed(address indexed account);
    event Earned(uint256 amount);

    function initialize(IToken token, address first) external {
        require(address(token) != address(0) && first != address(0), "bad address");
        asset = token;
        manager = first;
        emit Appointed(first);
    }

    function setManager(address next) external {
        require(msg.sender == manager, "not allowed");
        require(next != address(0), "bad address");
        manager = next;
        emit Appointed(next);
    }

    function addYield(uint256 amount) external {
        require(msg.sender == manager, "not allowed");
        require(totalSupply > 0, "no holders");
        emit Earned(amount);
        _collect(amount);
    }

    function deposit(uint256 amount, address receiver) external returns (uint256 shares) {
        require(amount > 0, "bad amount");
        require(receiver != address(0), "bad address");
        shares = convertToShares(amount);
        totalSupply += shares;
        balanceOf[receiver] += shares;
        emit Transfer(address(0), receiver, shares);
        _collect(amount);
    }

    function redeem(uint256 shares, address receiver, address holder) external returns (uint256) {
        require(receiver != address(0), "bad address");
        if (msg.sender != holder) {
            require(allowance[holder][msg.sender] >= shares, "not allowed");
        }
        uint256 amount = convertToAssets(shares);
        balanceOf[holder] -= shares;
        totalSupply -= shares;
        emit Transfer(holder, address(0), shares);
        _release(receiver, amount);
        return amount;
    }

    function approve(address spender, uint256 shares) external returns (bool) {
        allowance[msg.sender][spender] = shares;
        emit Approval(msg.sender, spender, shares);
        return true;
    }

    function transfer(address to, uint256 shares) external returns (bool) {
        _move(msg.sender, to, shares);
        return true;
    }

    function transferFrom(address from, address to, uint256 shares) external returns (bool) {
        allowance[from][msg.sender] -= shares;
        _move(from, to, shares);
        return true;
    }

    function totalAssets() public view returns (uint256) {
        return asset.balanceOf(address(this));
    }

    function convertToShares(uint256 amount) public view returns (uint256) {
        return totalSupply == 0 ? amount : (amount * totalSupply) / totalAssets();
    }

    function convertToAssets(uint256 shares) public view returns (uint256) {
        return totalSupply == 0 ? shares : (shares * totalAssets()) / totalSupply;
    }

    function _move(address from, address to, uint256 shares) private {
        require(to != address(0), "bad address");
        balanceOf[from] -= shares;
        balanceOf[to] += shares;
        emit Transfer(from, to, shares);
    }

    function _collect(uint256 amount) private {
        require(asset.transferFrom(msg.sender, address(this), amount), "not received");
    }

    function _release(address to, uint256 amount) private {
        require(asset.transfer(to, amount), "not sent");
    }
}
