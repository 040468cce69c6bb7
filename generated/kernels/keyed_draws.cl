// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (key: int64, rank 1)
#ifndef OG_MOD_LONG
#define OG_MOD_LONG
long og_mod_long(long a, long b) {
    long d = b == (long)0 ? (long)1 : b; long r = a % d;
    return (r != (long)0) & ((r < (long)0) != (b < (long)0)) ? r + b : r;
}
#endif
__kernel __attribute__((vec_type_hint(float4))) void portable_55a1355d399aed5b1abebcfb(
    int n1,
    __global const long* restrict a1,
    long n8,
    int n11,
    long n14,
    long n18,
    long n20,
    __global long* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long v4 = a1[1];
    long v5 = a1[0];
    long v6 = as_long(as_ulong((long)i3) * as_ulong(v5));
    long v7 = v4 + v6;
    long v9 = og_mod_long(v7, n8);
    long v10 = v9 * v9;
    long v12 = a1[n11];
    long v13 = v10 + v12;
    long v15 = og_mod_long(v13, n14);
    long v16 = v15 * v15;
    long v17 = v16 + v9;
    long v19 = (long)((ulong)v17 % (ulong)n18);
    int v21 = (int)((long)((ulong)v19 / (ulong)n20));
    long v22 = (long)v21;
    a0[i3] = v22;
}
