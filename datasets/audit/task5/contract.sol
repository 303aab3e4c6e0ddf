// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

contract VulnToken {
    uint256 public constant MAX_SUPPLY = 1e27;
    uint256 public constant FEE_BPS = 100;
    bytes32 public constant PERMIT_TYPEHASH = keccak256(
        "Permit(address holder,address spender,uint256 value,uint256 nonce,uint256 deadline)"
    );

    address public immutable admin;
    address public immutable treasury;
    address public minter;
    uint256 public totalSupply;
    mapping(address => uint256) public balanceOf;
    mapping(address => mapping(address => uint256)) public allowance;
    mapping(address => uint256) public nonces;

    event Transfer(address indexed from, address indexed to, uint256 amount);
    event Approval(address indexed holder, address indexed spender, uint256 amount);
    event Appointed(address indexed account);

    constructor(address collector) {
        require(collector != address(0), "bad address");
        admin = msg.sender;
        minter = msg.sender;
        treasury = collector;
    }

    function setMinter(address account) external {
        require(msg.sender == admin, "denied");
        minter = account;
        emit Appointed(account);
    }

    function mint(address to, uint256 amount) external {
        require(minter != address(0), "closed");
        require(to != address(0), "bad address");
        require(amount <= MAX_SUPPLY - totalSupply, "too much");
        totalSupply += amount;
        balanceOf[to] += amount;
        emit Transfer(address(0), to, amount);
    }

    function transfer(address to, uint256 amount) external returns (bool) {
        _deliver(msg.sender, to, amount);
        return true;
    }

    function transferFrom(address from, address to, uint256 amount) external returns (bool) {
        require(allowance[from][msg.sender] >= amount, "too much");
        allowance[from][msg.sender] -= amount;
        _move(from, to, amount);
        return true;
    }

    function approve(address spender, uint256 amount) external returns (bool) {
        _allow(msg.sender, spender, amount);
        return true;
    }

    function increaseAllowance(address spender, uint256 amount) external returns (bool) {
        _allow(msg.sender, spender, allowance[msg.sender][spender] + amount);
        return true;
    }

    function decreaseAllowance(address spender, uint256 amount) external returns (bool) {
        uint256 current = allowance[msg.sender][spender];
        _allow(msg.sender, spender, current > amount ? current - amount : 0);
        return true;
    }

    function permit(
        address holder, address spender, uint256 value, uint256 deadline,
        uint8 v, bytes32 r, bytes32 s
    ) external {
        require(block.timestamp <= deadline, "expired");
        require(uint256(s) <= 0x7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a0);
        bytes32 body = keccak256(
            abi.encode(PERMIT_TYPEHASH, holder, spender, value, nonces[holder]++, deadline)
        );
        bytes32 digest = keccak256(abi.encodePacked("\x19\x01", domainSeparator(), body));
        address signer = ecrecover(digest, v, r, s);
        require(signer != address(0) && signer == holder, "bad signature");
        _allow(holder, spender, allowance[holder][spender] + value);
    }

    function domainSeparator() public view returns (bytes32) {
        bytes32 kind = keccak256(
            "EIP712Domain(string name,string version,address verifyingContract)"
        );
        return keccak256(abi.encode(kind, keccak256("Harbour"), keccak256("1"), address(this)));
    }

    function _deliver(address from, address to, uint256 amount) private {
        require(balanceOf[from] >= amount, "too much");
        uint256 cut = (amount * FEE_BPS + 9999) / 10000;
        _move(from, treasury, cut);
        _move(from, to, amount - cut);
    }

    function _move(address from, address to, uint256 amount) private {
        require(from != address(0) && to != address(0), "bad address");
        require(balanceOf[from] >= amount, "too much");
        balanceOf[from] -= amount;
        balanceOf[to] += amount;
        emit Transfer(from, to, amount);
    }

    function _allow(address holder, address spender, uint256 amount) private {
        require(spender != address(0), "bad address");
        allowance[holder][spender] = amount;
        emit Approval(holder, spender, amount);
    }
}
