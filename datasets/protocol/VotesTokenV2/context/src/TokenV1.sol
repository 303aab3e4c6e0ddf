// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

// An ERC-20 of fixed supply, with permits and an emergency stop.
contract TokenV1 {
    struct Account {
        uint96 balance;
        uint40 nonce;
        uint40 lastSent;
    }

    bytes32 private constant DOMAIN =
        keccak256("EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)");
    bytes32 private constant PERMIT =
        keccak256("Permit(address owner,address spender,uint256 value,uint256 nonce,uint256 deadline)");
    uint8 public constant decimals = 18;

    address public guardian;
    string public name;
    string public symbol;
    uint96 public totalSupply;
    bool public paused;
    mapping(address => Account) private accounts;
    mapping(address => mapping(address => uint256)) public allowance;
    bytes32 private nameHash;

    event Transfer(address indexed from, address indexed to, uint256 value);
    event Approval(address indexed owner, address indexed spender, uint256 value);

    function initialize(string calldata name_, string calldata symbol_, address holder, uint96 supply) external {
        require(totalSupply == 0, "initialized");
        require(holder != address(0) && supply != 0 && supply <= 1e27, "bad supply");
        (name, symbol, nameHash) = (name_, symbol_, keccak256(bytes(name_)));
        guardian = msg.sender;
        totalSupply = supply;
        accounts[holder].balance = supply;
        emit Transfer(address(0), holder, supply);
    }

    // ---- The guardian

    modifier onlyGuardian() {
        require(msg.sender == guardian, "not the guardian");
        _;
    }

    function setPaused(bool stop) external onlyGuardian {
        paused = stop;
    }

    function setGuardian(address next) external onlyGuardian {
        guardian = next;
    }

    function rename(string calldata name_, string calldata symbol_) external onlyGuardian {
        (name, symbol) = (name_, symbol_);
    }

    // ---- Holders

    function transfer(address to, uint256 value) external returns (bool) {
        move(msg.sender, to, value);
        return true;
    }

    function transferFrom(address from, address to, uint256 value) external returns (bool) {
        uint256 allowed = allowance[from][msg.sender];
        if (allowed != type(uint256).max) allowance[from][msg.sender] = allowed - value;
        move(from, to, value);
        return true;
    }

    function approve(address spender, uint256 value) external returns (bool) {
        allow(msg.sender, spender, value);
        return true;
    }

    function permit(address owner, address spender, uint256 value, uint256 deadline, uint8 v, bytes32 r, bytes32 s)
        external
    {
        require(block.timestamp <= deadline, "expired");
        bytes32 hash = keccak256(abi.encode(PERMIT, owner, spender, value, accounts[owner].nonce++, deadline));
        address signer = ecrecover(keccak256(abi.encodePacked("\x19\x01", DOMAIN_SEPARATOR(), hash)), v, r, s);
        require(signer != address(0) && signer == owner, "bad signature");
        allow(owner, spender, value);
    }

    // Withdraws all of the caller's permits whose nonce is below `next`.
    function cancelPermits(uint40 next) external {
        require(next > accounts[msg.sender].nonce, "already spent");
        accounts[msg.sender].nonce = next;
    }

    // ---- Views

    function balanceOf(address who) external view returns (uint256) {
        return accounts[who].balance;
    }

    function nonces(address who) external view returns (uint256) {
        return accounts[who].nonce;
    }

    function lastSent(address who) external view returns (uint256) {
        return accounts[who].lastSent;
    }

    function DOMAIN_SEPARATOR() public view returns (bytes32) {
        return keccak256(abi.encode(DOMAIN, nameHash, keccak256("1"), block.chainid, address(this)));
    }

    function allow(address owner, address spender, uint256 value) private {
        allowance[owner][spender] = value;
        emit Approval(owner, spender, value);
    }

    function move(address from, address to, uint256 value) private {
        require(!paused, "paused");
        require(to != address(0), "no recipient");
        Account storage sender = accounts[from];
        require(value <= sender.balance, "too little");
        sender.balance -= uint96(value);
        sender.lastSent = uint40(block.timestamp);
        accounts[to].balance += uint96(value);
        emit Transfer(from, to, value);
    }
}
