// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (a: int64, rank 2, b: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_ac0e7a721c86d5b5a964d29e(
    int n1,
    int n4,
    int n6,
    __global const long* restrict a1,
    int n8,
    __global const long* restrict a2,
    __global uchar* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v5 * n8 + v7;
    long v10 = a1[v9];
    long v11 = a2[v7];
    int v12 = v10 <= v11;
    int v13 = (int)(long)v12;
    uchar v14 = (uchar)v13;
    a0[v9] = v14;
}
