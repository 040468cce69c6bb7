// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (low: int64, rank 0, high: int64, rank 0)
#ifndef OG_RANDOM_BITS_LONG
#define OG_RANDOM_BITS_LONG
long og_random_bits_long(long seed, long counter) {
    ulong z = as_ulong(seed); z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9UL; z = (z ^ (z >> 27)) * 0x94D049BB133111EBUL; z ^= z >> 31;
    z += (as_ulong(counter) + 1UL) * 0x9E3779B97F4A7C15UL; z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9UL; z = (z ^ (z >> 27)) * 0x94D049BB133111EBUL; z ^= z >> 31;
    return as_long(z >> 1);
}
#endif
#ifndef OG_MOD_LONG
#define OG_MOD_LONG
long og_mod_long(long a, long b) {
    long d = b == (long)0 ? (long)1 : b; long r = a % d;
    return (r != (long)0) & ((r < (long)0) != (b < (long)0)) ? r + b : r;
}
#endif
__kernel __attribute__((vec_type_hint(float4))) void portable_066d45a450d76298a6fc0d81(
    int n1,
    long s0,
    __global const long* restrict a1,
    __global const long* restrict a2,
    __global long* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long v4 = og_random_bits_long(s0, (long)i3);
    long v5 = a1[0];
    long v6 = a2[0];
    long v7 = v5 - v6;
    long v8 = og_mod_long(v4, v7);
    long v9 = v8 + v6;
    a0[i3] = v9;
}
