// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

contract PaymentChannel {
    bytes32 private constant DOMAIN_TYPEHASH =
        keccak256("EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)");
    bytes32 private constant VOUCHER_TYPEHASH = keccak256("Voucher(uint256 total)");
    uint256 private constant MAX_S = 0x7FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF5D576E7357A4501DDFE92F46681B20A0;

    address public immutable sender;
    address public immutable signer;
    address public immutable recipient;

    uint256 public deposited;
    uint256 public paid;
    uint256 public expiry;
    bool public closed;

    event Claimed(uint256 total, uint256 amount);
    event Closed(uint256 total);
    event Deposited(uint256 amount);
    event Extended(uint256 newExpiry);
    event Refunded(uint256 amount);

    modifier only(address party) {
        require(msg.sender == party, "unauthorized");
        _;
    }

    modifier whileOpen() {
        require(isOpen(), "channel not open");
        _;
    }

    constructor(address signer_, address recipient_, uint256 expiry_) payable {
        require(signer_ != address(0) && recipient_ != address(0), "zero address");
        require(expiry_ > block.timestamp, "expiry not in the future");
        sender = msg.sender;
        signer = signer_;
        recipient = recipient_;
        expiry = expiry_;
        deposited = msg.value;
    }

    function claim(uint256 total, bytes calldata signature) external only(recipient) whileOpen {
        _redeem(total, signature);
    }

    function close(uint256 total, bytes calldata signature) external only(recipient) whileOpen {
        closed = true;
        if (total != paid) _redeem(total, signature);
        emit Closed(total);
    }

    function deposit() external payable only(sender) whileOpen {
        require(msg.value > 0, "zero deposit");
        deposited += msg.value;
        emit Deposited(msg.value);
    }

    function extend(uint256 newExpiry) external only(sender) whileOpen {
        require(newExpiry > expiry, "expiry not later");
        expiry = newExpiry;
        emit Extended(newExpiry);
    }

    function refund() external only(sender) {
        require(!isOpen(), "channel still open");
        uint256 amount = address(this).balance;
        require(amount > 0, "nothing to refund");
        emit Refunded(amount);
        _send(sender, amount);
    }

    function isOpen() public view returns (bool) {
        return !closed && block.timestamp < expiry;
    }

    function voucherDigest(uint256 total) public view returns (bytes32) {
        bytes32 domain = keccak256(
            abi.encode(DOMAIN_TYPEHASH, keccak256("PaymentChannel"), keccak256("1"), block.chainid, address(this))
        );
        return keccak256(abi.encodePacked(hex"1901", domain, keccak256(abi.encode(VOUCHER_TYPEHASH, total))));
    }

    function _redeem(uint256 total, bytes calldata signature) private {
        require(total > paid && total <= deposited, "total out of range");
        require(_recover(voucherDigest(total), signature) == signer, "invalid voucher");
        uint256 amount = total - paid;
        paid = total;
        emit Claimed(total, amount);
        _send(recipient, amount);
    }

    function _send(address to, uint256 amount) private {
        (bool ok,) = to.call{value: amount}("");
        require(ok, "payment refused");
    }

    function _recover(bytes32 digest, bytes calldata signature) private pure returns (address) {
        require(signature.length == 65, "bad signature length");
        (bytes32 r, bytes32 s) = abi.decode(signature[:64], (bytes32, bytes32));
        uint8 v = uint8(signature[64]);
        require((v == 27 || v == 28) && uint256(s) <= MAX_S, "signature not canonical");
        return ecrecover(digest, v, r, s);
    }
}
