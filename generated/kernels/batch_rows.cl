// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: int32, rank 1, rows: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_aaeb6e3bc024f86cfd198f32(
    int n1,
    __global const long* restrict a0,
    __global long* restrict faults,
    long n6,
    long n9
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long v4 = a0[i3];
    int v5 = v4 >= 0L;
    int v7 = v4 < n6;
    int v8 = v5 & v7;
    if (!v8) { faults[0] = n9; faults[1] = v4; }
}

// Check 1, forward (x: int32, rank 1, rows: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_33bb271dcf90cb4ed130e025(
    int n1,
    __global const int* restrict a2,
    __global const long* restrict a1,
    long n6,
    __global long* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long v4 = a1[i3];
    int v5 = v4 >= 0L;
    int v7 = v4 < n6;
    int v8 = v5 & v7;
    long v9 = (long)(v8 ? a2[v4] : (int)0);
    a0[i3] = v9;
}

// Check 2, forward (x: uint8, rank 2, rows: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_40d74962d8f28fd4d9d1eef3(
    int n1,
    int n4,
    int n6,
    __global const uchar* restrict a2,
    __global const long* restrict a1,
    long n9,
    long n12,
    __global long* restrict a0,
    int n17
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    long v8 = a1[v5];
    long v10 = v8 * n9 + (long)v7;
    int v11 = v8 >= 0L;
    int v13 = v8 < n12;
    int v14 = v11 & v13;
    int v15 = (int)(v14 ? a2[v10] : (uchar)0);
    long v16 = (long)v15;
    int v18 = v5 * n17 + v7;
    a0[v18] = v16;
}
