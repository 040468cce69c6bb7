// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 3, index: int64, rank 1)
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

// Check 1, forward (x: float32, rank 3, index: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_8efc2906d110fd831fc3bbf3(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    __global const float* restrict a2,
    long n12,
    long n13,
    __global const long* restrict a1,
    long n18,
    long n21,
    long n24,
    __global float* restrict a0,
    int n28,
    int n29
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    long v14 = a1[v9];
    int v15 = n13 <= v14;
    int v16 = v14 < 0L;
    int v17 = v15 & v16;
    long v19 = v14 + n18;
    long v20 = v17 ? v19 : v14;
    long v22 = (long)v5 * n12 + v20 * n21 + (long)v11;
    int v23 = v20 >= 0L;
    int v25 = v20 < n24;
    int v26 = v23 & v25;
    float v27 = v26 ? a2[v22] : (float)0;
    int v30 = v5 * n28 + v9 * n29 + v11;
    a0[v30] = v27;
}

// Check 1, backward (x: float32, rank 3, index: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_38ef64faf9cd07cfd63aac6e(
    int n1,
    int n4,
    int n6,
    int n8,
    int n10,
    int n14,
    long n15,
    __global const long* restrict a1,
    long n20,
    __global const float* restrict a2,
    int n24,
    int n25,
    __global float* restrict a0,
    int n29,
    int n30
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 / (uint)n6);
    int v9 = (int)((uint)v7 % (uint)n8);
    int v11 = (int)((uint)i3 % (uint)n10);
    float acc12 = 0.0f;
    for (int i13 = 0; i13 < n14; i13 += 1) {
        long v16 = a1[i13];
        int v17 = n15 <= v16;
        int v18 = v16 < 0L;
        int v19 = v17 & v18;
        long v21 = v16 + n20;
        long v22 = v19 ? v21 : v16;
        int v23 = v22 == (long)v9;
        int v26 = v5 * n24 + i13 * n25 + v11;
        float v27 = a2[v26];
        float v28 = v23 ? v27 : 0.0f;
        acc12 = acc12 + v28;
    }
    int v31 = v5 * n29 + v9 * n30 + v11;
    a0[v31] = acc12;
}
