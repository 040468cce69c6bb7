// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (outer: int64, rank 2, inner: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_e6bc1e42c1e56a59df3c00f3(
    int n1,
    long n4,
    __global const long* restrict a0,
    long n9,
    __global long* restrict faults,
    long n13,
    long n16
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long v5 = a0[i3];
    int v6 = n4 <= v5;
    int v7 = v5 < 0L;
    int v8 = v6 & v7;
    long v10 = v5 + n9;
    long v11 = v8 ? v10 : v5;
    int v12 = v11 >= 0L;
    int v14 = v11 < n13;
    int v15 = v12 & v14;
    if (!v15) { faults[0] = n16; faults[1] = v11; }
}

// Check 1, forward (outer: int64, rank 2, inner: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_ff008ed285284c8c33999d2d(
    int n1,
    int n4,
    int n6,
    __global const long* restrict a1,
    long n9,
    long n10,
    __global const long* restrict a2,
    long n15,
    long n19,
    __global long* restrict a0,
    int n25
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    long v8 = a1[v5];
    long v11 = a2[v7];
    int v12 = n10 <= v11;
    int v13 = v11 < 0L;
    int v14 = v12 & v13;
    long v16 = v11 + n15;
    long v17 = v14 ? v16 : v11;
    int v18 = v17 >= 0L;
    int v20 = v17 < n19;
    int v21 = v18 & v20;
    int v22 = (int)(uchar)v17;
    int v23 = v21 ? v22 : 0;
    long v24 = v8 * n9 + (long)v23;
    int v26 = v5 * n25 + v7;
    a0[v26] = v24;
}
