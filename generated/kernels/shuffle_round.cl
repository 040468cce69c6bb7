// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (order: int64, rank 1, key: int64, rank 1)
#ifndef OG_MOD_LONG
#define OG_MOD_LONG
long og_mod_long(long a, long b) {
    long d = b == (long)0 ? (long)1 : b; long r = a % d;
    return (r != (long)0) & ((r < (long)0) != (b < (long)0)) ? r + b : r;
}
#endif
__kernel __attribute__((vec_type_hint(float4))) void portable_c3af508573420924866f9319(
    int n1,
    __global const long* restrict a1,
    __global const long* restrict a2,
    int n6,
    long n9,
    long n15,
    int n18,
    long n21,
    long n25,
    long n27,
    int n29,
    __global long* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long v4 = a1[1];
    long v5 = a2[i3];
    long v7 = a1[n6];
    long v8 = v7 - v5;
    int v10 = (int)(og_mod_long(v8, n9));
    long v11 = max(v5, (long)v10);
    long v12 = a1[0];
    long v13 = as_long(as_ulong(v11) * as_ulong(v12));
    long v14 = v4 + v13;
    long v16 = og_mod_long(v14, n15);
    long v17 = v16 * v16;
    long v19 = a1[n18];
    long v20 = v17 + v19;
    long v22 = og_mod_long(v20, n21);
    long v23 = v22 * v22;
    long v24 = v16 + v23;
    long v26 = (long)((ulong)v24 % (ulong)n25);
    int v28 = (int)((long)((ulong)v26 / (ulong)n27));
    int v30 = (int)((uint)v28 % (uint)n29);
    int v31 = v30 == 1;
    long v32 = v31 ? (long)v10 : v5;
    a0[i3] = v32;
}
