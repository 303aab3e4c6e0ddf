// A stranger calls initialize(a, b) on a live pool and rewrites its reserves, and so what the providers can redeem.
bool private initialized;

function initialize(uint112 reserve0, uint112 reserve1) external {
    require(!initialized, "already initialized");
    initialized = true;
    reserveOf[token0] = reserve0;
    reserveOf[token1] = reserve1;
}
